"""Common first names, which show that "Moss, Ada" is one person and "Ada, Jo" two.

They are only evidence, so the list need not be complete. Those that are common surnames too,
such as Kim and Rose, are left out.
"""

from bunco_hub.club.roster.people import name_key

_COMMON = """
    abby ada adele agnes aisha al alice alicia alison alma amanda amber amelia amy ana andrea
    angela angie anita ann anna anne annette annie april audrey barb barbara bea beatrice becky ben
    bernice bess beth betsy betty bev beverly bill bob bonnie brenda brian bridget brittany camille
    candace carla carlos carmen carol carole caroline carolyn carrie catherine cathy cecilia
    charlotte cheryl chloe chris christina christine cindy claire clara claudia cleo colleen connie
    cora crystal cynthia daisy dan dana danielle darlene dave dawn deb debbie deborah debra dee
    denise diana diane dolores donna dora doris dorothy dot ed edith edna eileen elaine eleanor
    elena elise elizabeth ella ellen elsa emily emma eric erica erin esther ethel eva eve evelyn
    faith fatima faye fiona flo florence fran frances francoise gail gary gina ginny gladys glenda
    gloria grace greg greta gwen hana hannah hazel heather heidi helen helene hilda holly hope ida
    ines ingrid irene iris isabel ivy jackie jacqueline jan jane janet janice jean jeanne jeff jen
    jennifer jenny jessica jill jim jo joan joann joanne joe john jose josephine joy juan juanita
    judith judy julia julie june karen kate katherine kathleen kathryn kathy katie ken kevin
    kimberly kristen kristin larry laura lauren laurie leah lena lillian lily linda lisa liz lois
    loretta lori lorraine louise lucia lucy luis lydia mabel mae maggie marcia margaret marge maria
    marian marie marilyn marion marisol marjorie mark marlene marsha martha mary matt maureen may
    meg megan mei melanie melissa mia michele michelle mike mildred mina molly mona monica nan
    nancy naomi natalie nell nicole nina nora norma olga olive olivia opal pam pamela pat patricia
    patty paula pauline pearl peg peggy penny peter phyllis priya rachel rebecca regina renee
    rhonda rick rita robert roberta robin ron rosa rosemary ruby ruth sally sam samantha sandra
    sandy sara sarah sharon sheila shelly sherry shirley siobhan sofia sonia sophia sophie stella
    stephanie steve sue susan suzanne sylvia tammy tanya tara teresa terri tess thelma theresa
    tiffany tim tina tom toni una valerie vanessa vera veronica vicki victoria violet virginia
    vivian wanda wendy william winnie yolanda yvonne zoe
"""
_FIRST_NAMES = frozenset(_COMMON.split())


def begins_with_a_first_name(text: str) -> bool:
    return name_key(text[:40]).replace("-", " ").partition(" ")[0] in _FIRST_NAMES
