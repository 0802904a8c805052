"""What a meeting's hostess has to do."""

from bunco_hub.store import Store

CHORES = {
    "remind": "Send the reminder, at least 7 days ahead",
    "replies": "Ask again anyone who has not answered, and call substitutes",
    "food": "Plan dinner, dessert and drinks",
    "cards": "Print the cards, punch them and thread the ribbons",
    "tables": "Set up the tables, with four chairs and three dice each",
    "kit": "Plug in the kit and try a roll at each table",
}


def chores_done(store: Store, meeting: str) -> set[str]:
    return {
        row[0] for row in store.read("SELECT chore FROM chores_done WHERE meeting = ?", (meeting,))
    }


def tick_chore(store: Store, meeting: str, chore: str, done: bool) -> None:
    with store.transaction() as change:
        change.execute("DELETE FROM chores_done WHERE meeting = ? AND chore = ?", (meeting, chore))
        if done:
            change.execute(
                "INSERT INTO chores_done (meeting, chore) VALUES (?, ?)", (meeting, chore)
            )
