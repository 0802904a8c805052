"""What the month's hostess has to do."""

import sqlite3

CHORES = {
    "remind": "Send the reminder, at least 7 days ahead",
    "replies": "Ask again anyone who has not answered, and call substitutes",
    "food": "Plan dinner, dessert and drinks",
    "cards": "Print the cards, punch them and thread the ribbons",
    "tables": "Set up the tables, with four chairs and three dice each",
    "kit": "Plug in the kit and try a roll at each table",
}


def chores_done(db: sqlite3.Connection, month: str) -> set[str]:
    return {row[0] for row in db.execute("SELECT chore FROM chores_done WHERE month = ?", (month,))}


def tick_chore(db: sqlite3.Connection, month: str, chore: str, done: bool) -> None:
    with db:
        db.execute("DELETE FROM chores_done WHERE month = ? AND chore = ?", (month, chore))
        if done:
            db.execute("INSERT INTO chores_done VALUES (?, ?)", (month, chore))
