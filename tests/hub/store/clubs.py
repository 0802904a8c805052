"""Making and changing a club, for the stories about restoring."""

from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_sim.trials.backups import restore


def club_of(store, *names):
    return [Roster(store).add(name) for name in names]


def change(store, her, **changes):
    her = Roster(store).existing(her.id)
    fields = {
        name: getattr(her, name) or "" for name in ("name", "kind", "email", "phone", "address")
    }
    Roster(store).edit(her.id, hosts=True, **fields | changes)


def new_hub(backup=None):
    store = Store(None)
    if backup:
        restore(Hub(store), backup)
    return store
