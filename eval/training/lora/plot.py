"""Accuracy by epoch as an SVG: a line for each group of entities, in its 95% interval."""

import math
from collections.abc import Iterable
from typing import Any

# A color that the color-blind tell apart, and a dash for print.
GROUPS = {"seen": ("#0072b2", "none"), "unseen": ("#c25400", "7 4")}
LEFT, RIGHT, TOP, BOTTOM = 70, 610, 76, 340
TITLE = "Identification accuracy by epoch"


def accuracy_plot(epochs: dict[int, dict[str, Any]]) -> str:
    last = max(*epochs, 1)
    highs = [s["ci95"][1] for groups in epochs.values() for s in groups.values() if s["n"]]
    ceiling: float = math.ceil(max(highs) * 4) / 4

    def x(epoch: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * epoch / last, 1)

    def y(share: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * share / ceiling, 1)

    def points(pairs: Iterable[tuple[int, float]]) -> str:
        return " ".join(f"{x(epoch)},{y(share)}" for epoch, share in pairs)

    parts = [
        f'<title>{TITLE}</title><rect width="640" height="400" fill="white"/>',
        f'<text x="{LEFT}" y="28" font-size="17" font-weight="bold">{TITLE}</text>',
        _text((LEFT + RIGHT) / 2, 385, "Epoch (bands are 95% intervals)"),
        f'<g transform="rotate(-90)">{_text(-(TOP + BOTTOM) / 2, 20, "Gives a listed name")}</g>',
    ]
    for share in (ceiling * fifth / 5 for fifth in range(6)):
        parts.append(f'<path d="M{LEFT} {y(share)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 10, y(share) + 4, f"{share:.0%}", "end"))
    for epoch in range(0, last + 1, math.ceil(last / 12)):
        parts.append(_text(x(epoch), BOTTOM + 20, str(epoch or "base")))
    for column, (group, (color, dash)) in enumerate(GROUPS.items()):
        scores = {epoch: groups[group] for epoch, groups in epochs.items() if groups[group]["n"]}
        line = f'fill="none" stroke="{color}" stroke-width="2.5" stroke-dasharray="{dash}"'
        count, key = max((score["n"] for score in scores.values()), default=0), LEFT + 250 * column
        band = [(epoch, score["ci95"][0]) for epoch, score in scores.items()]
        band += [(epoch, score["ci95"][1]) for epoch, score in reversed(scores.items())]
        parts += [
            f'<path d="M{key} 50h29" {line}/>',
            _text(key + 36, 54, f"{group.capitalize()} entities (n = {count})", "start"),
            f'<polygon points="{points(band)}" fill="{color}" opacity="0.12"/>',
            f'<polyline points="{points((e, s["accuracy"]) for e, s in scores.items())}" {line}/>',
        ]
        parts += [
            f'<circle cx="{x(epoch)}" cy="{y(score["accuracy"])}" r="4" fill="{color}">'
            f"<title>{group}, epoch {epoch}: {score['accuracy']:.1%}</title></circle>"
            for epoch, score in scores.items()
        ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 400" role="img" '
        'font-family="sans-serif" font-size="13" fill="#222">\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>'
