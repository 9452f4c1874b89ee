"""The hero's theme, in the yu mode. The title states it, and most other pieces recall it."""

THEME_ROOTS = "6 6 45 1 5 6 4 5"
OPENING_ROOTS = "6 6 45 1"
OPENING = "6,. (1) 3^ (2 3) | 6/~ - - (5 6) | 1'. (6) 5^ (3 5) | 3~ - - (2 3)"
THEME = OPENING + "| 5. (3) 2^ (1 2) | 3 (5 3) 6,~ - | 1 (6, 1) 2^. (3) | 2~ - - -"
# The counter-lines move where the theme holds still.
UNDER_THEME = """3~ - - - | 0 (1 2) 3 1 | 6, - 2 - | 1 (5, 6,) 1~ - |
                 2 - 5, - | 6, - (1 2) 3 | 6~ - - - | 5 (6 5) 3 2"""

ANSWER_ROOTS = "6 6 4 5 1 46 25 6"
ANSWER = """6,. (1) 3^ (2 3) | 6/~ - - (5 6) | 1'. (2') 3'^ (2' 1') | 2'~ - - (1' 2') |
            3'/. (2') 1'^ (6 5) | 6 (1' 6) 5v 3 | 2. (3) 5^ (3 5) | 6~ - - -"""
UNDER_ANSWER = """3 - 1 - | 0 (3 2) 1 3 | 6~ - - - | 5 (3 5) 6 5 |
                  5~ - 3 - | 1 - 6, 1 | 6, - 2 - | 3~ - - -"""

# The opening without its ornaments, drawn out to twice its length.
BROAD_ROOTS = "6 6 6 6 4 5 1 1"
BROAD = """6, - - 1 | 3^ - 2 3 | 6/ - - - | - - 5 6 |
           1'~ - - 6 | 5^ - 3 5 | 3~ - - - | - - 0 0"""
