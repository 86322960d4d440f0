"""A ten-line bot: it plays as `expert` does, but pays no more than 200 for a deed."""

import monopoly_engine as me


class Thrifty(me.Strategy):
    base = "expert"

    def buy(self, view: me.View, seat: int, deed: me.Square) -> bool:
        return deed.price <= 200 and super().buy(view, seat, deed)


print(me.compare(Thrifty, "expert", against=["dos"] * 3, variant="uk", games=2000, seed=1))
