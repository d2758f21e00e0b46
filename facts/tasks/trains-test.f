eastbound(t21).
eastbound(t22).
eastbound(t23).
eastbound(t24).
eastbound(t25).
eastbound(t26).
eastbound(t27).
eastbound(t29).
