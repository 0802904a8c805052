"""Common first names, which show that "Moss, Ada" and "Ada, Moss" are both Ada Moss.

They are only evidence: nobody is refused or changed for having a name that is not here.
"""

from bunco_hub.club.people import name_key

_COMMON = """
    abby ada adele agnes aisha al alice alicia alison allison alma amanda amber amelia amy ana
    andrea angela angie anita ann anna anne annette annie april ashley audrey barb barbara bea
    beatrice becky ben bernice beth betsy betty bev beverly bill bob bonnie brenda brian bridget
    brittany camille candace carla carlos carmen carol carole caroline carolyn carrie catherine
    cathy cecilia charlotte cheryl chloe chris christina christine cindy claire clara claudia
    colleen connie cora courtney crystal cynthia daisy dan dana danielle darlene dave david dawn
    deb debbie deborah debra dee denise diana diane dolores donna dora doris dorothy dot ed edith
    edna eileen elaine eleanor elena elise elizabeth ella ellen elsa emily emma eric erica erin
    esther ethel eva eve evelyn fatima fay faye fiona flo florence fran frances francoise frank
    gail gary gina ginny gladys glenda gloria grace greg greta gwen hana hannah hazel heather heidi
    helen helene hilda holly ida ines ingrid irene iris isabel ivy jackie jacqueline jan jane janet
    janice jean jeanne jeff jen jennifer jenny jessica jill jim jo joan joann joanne joe john jose
    josephine joy joyce juan juanita judith judy julia julie june karen kate katherine kathleen
    kathryn kathy katie kay kelly ken kevin kim kimberly kristen kristin larry laura lauren laurie
    leah lena leslie lillian lily linda lisa liz lois loretta lori lorraine louise lucia lucy luis
    lydia lynn mabel mae maggie marcia margaret marge maria marian marie marilyn marion marjorie
    mark marlene marsha martha mary matt maureen may meg megan mei melanie melissa mia michael
    michele michelle mike mildred mina molly mona monica nan nancy naomi natalie nell nicole nina
    nora norma olga olive olivia opal pam pamela pat patricia patty paul paula pauline pearl peg
    peggy penny peter phyllis priya rachel rebecca regina renee rhonda richard rick rita robert
    roberta robin ron rosa rose rosemary ruby ruth sally sam samantha sandra sandy sara sarah
    shannon sharon sheila shelly sherry shirley siobhan sofia sonia sophia sophie stacy stella
    stephanie steve sue susan suzanne sylvia tammy tanya tara teresa terri tess thelma theresa
    tiffany tim tina tom toni tracy una valerie vanessa vera veronica vicki victoria violet
    virginia vivian wanda wendy william yolanda yvonne zoe
"""
_FIRST_NAMES = frozenset(_COMMON.split())


def begins_with_a_first_name(text: str) -> bool:
    return name_key(text[:40]).replace("-", " ").partition(" ")[0] in _FIRST_NAMES
