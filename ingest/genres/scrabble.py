"""Scrabble: a list of words, and some letters."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.layer import Stated
from ingest.layers.supplies import WordLetters, WordList
from ingest.statements import option, remark, rule
from ingest.statements.pieces import WORD_LIST, WRITE_ALL
from solvers.genres.scrabble import Scrabble

SPARE_WORDS = option(
    "Some words of the list may be left over.",
    "+fill subset word",
    "(not +all|may +all|+some not) word [may necessarily] !other !letter !connected !intersect",
    allows="bank",
    replaces=(WRITE_ALL,),
)

GENRE = Genre(
    Scrabble,
    ("Scrabble", "Crossword"),
    rules=(
        *WORD_LIST,
        SPARE_WORDS,
        rule(
            "All letters are connected.",
            "(word|letter|+symbol|+number) connected [once]",
            "connected (crossword|+grid) [once]",
            allows="region letter touch",
        ),
        rule(
            "Every run of two or more letters is a word of the list.",
            "(run|consecutive) (many|atleast 2) word",
            "not (+other|except|more|unlisted) word [many 2 atleast may]",
            "not +other word letter (many|2 atleast) [bank]",
            "word (empty|shaded) (rim|border) [touch before after]",
            "not word not (bank|+given) [many 2 atleast may]",
            "not word (2|many) (letter|+number)",
            "only word (bank|+given) [may]",
            allows="run consecutive letter row column bank size orthogonal number read",
        ),
        remark("Black cells stay empty.", "shaded (not letter|empty)"),
    ),
    layers=(
        WordList("words"),
        Blackened("givens"),
        WordLetters("givens", "words"),
        Stated("has_spare_words", SPARE_WORDS),
    ),
)
