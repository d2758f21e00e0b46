eastbound(t2).
eastbound(t3).
eastbound(t8).
eastbound(t11).
