from dealerdesk.event.guests.roster import Guest


def add_guest(books, badge, name, team="", **more):
    books.put(Guest(name=name, team=team, **more), badge)
    return badge
