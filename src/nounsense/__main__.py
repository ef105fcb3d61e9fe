"""``python -m nounsense``"""

from nounsense.cli import main

if __name__ == "__main__":
    main()
