import os


def K(name, default):
    return eval(os.environ[name]) if name in os.environ else default
