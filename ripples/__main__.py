import gc


def start() -> int:
    gc.disable()  # from the very first import; `cli.loading` turns it on again
    from ripples.cli import main

    return main()


if __name__ == "__main__":
    raise SystemExit(start())
