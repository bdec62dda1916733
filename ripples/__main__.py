import gc


def start() -> int:
    gc.disable()  # from the very first import; `cli.loading` turns it on again
    try:
        from ripples.cli import main
    except KeyboardInterrupt:
        return 130
    return main()


if __name__ == "__main__":
    raise SystemExit(start())
