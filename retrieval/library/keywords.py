"""Search by words, through SQLite's full-text index."""

import sqlite3
from collections.abc import Sequence

from retrieval.index.keywords import STOP_WORDS
from retrieval.words import WORD, plain, stem

MAX_WORDS = 48
FEW, EVERY_WORD = 5, 6.0  # passages that have the rarest word; the score of one that has all
POSTINGS_READ = 20_000  # so a search of a million passages leaves out its commonest words


def passages_with_words(db: sqlite3.Connection, text: str, count: int) -> dict[int, float]:
    """BM25 scores, as shares of the best."""
    words = {stem(word): word for word in WORD.findall(plain(text)) if stem(word) not in STOP_WORDS}
    counting = "SELECT count(*) FROM (SELECT 1 FROM passage_words(?) LIMIT ?)"
    sizes = {
        phrase: db.execute(counting, [phrase, POSTINGS_READ + 1]).fetchone()[0]
        for phrase in map(_phrase, list(words.values())[:MAX_WORDS])
    }
    rarest, read = [], 0
    for phrase in sorted(sizes, key=sizes.__getitem__):
        read += sizes[phrase]
        rarest += [phrase] if 0 < read <= POSTINGS_READ else []
    if not rarest:
        return {}
    ranking = "SELECT rowid, rank FROM passage_words(?) ORDER BY rank LIMIT ?"
    rows = db.execute(ranking, [" OR ".join(rarest), count]).fetchall()
    scores = {id: rank / rows[0][1] for id, rank in rows}
    # A variety's or a street's name means little to the encoder, but it settles a search.
    if 0 < min(sizes.values()) <= FEW:
        with_all = db.execute("SELECT rowid FROM passage_words(?)", [" AND ".join(sizes)])
        scores |= {id: EVERY_WORD for (id,) in with_all}
    return scores


def documents_titled(db: sqlite3.Connection, names: Sequence[str], count: int) -> list[int]:
    """Those whose title holds any of the names, the plainest titles first."""
    phrases = [_phrase(name) for name in names if WORD.search(plain(name))]
    if not phrases:
        return []
    ranking = "SELECT rowid FROM title_words(?) ORDER BY rank LIMIT ?"
    return [id for (id,) in db.execute(ranking, [" OR ".join(phrases), count])]


def _phrase(text: str) -> str:
    """Quoted, so that no word of the user's is read as an operator."""
    return '"' + " ".join(WORD.findall(plain(text))) + '"'
