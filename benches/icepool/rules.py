"""Rules of testdata/mechanics.jsonl and numbers.jsonl, by name, written to be fast in icepool.

Each die is first reduced to what the rule needs of it, and what is used again is computed once.
"""

from collections.abc import Callable
from functools import cache

from icepool import Deck, Die, Vector, d
from icepool import map as map_dice

# DiceCore omits less than this from a roll's odds, so icepool goes deep enough to do the same.
OMITTED = 1e-13


def attack() -> Die:
    dice = d(20).map(lambda n: 4 if n == 20 else 2 if n > 1 and n + 7 >= 15 else 0)
    return dice.map(lambda count: count @ d(6) + 4 if count else 0)


def vampire() -> Die:
    plain = 12 @ d(10).map(lambda face: Vector((int(face >= 6), int(face == 10))))
    hunger = 5 @ d(10).map(lambda face: Vector((int(face >= 6), int(face == 10), int(face == 1))))
    hunger = hunger.map(lambda hits, tens, ones: (hits, tens, ones > 0), star=True)

    def grade(plain: Vector, hunger: tuple[int, int, bool]) -> str:
        tens = plain[1] + hunger[1]
        if plain[0] + hunger[0] + tens // 2 * 2 < 8:
            return "bestial failure" if hunger[2] else "failure"
        return "win" if tens < 2 else "messy critical" if hunger[1] else "critical"

    return map_dice(grade, plain, hunger, star=False)


def one_roll() -> Die:
    widest = d(10).pool(10).largest_count_and_outcome()
    return widest.map(lambda size, face: 100 * size + face if size >= 2 else 0, star=True)


def shadowrun() -> Die:
    is_one = d(4) == 1

    def grade(hits: int) -> Die:
        glitches = (30 - hits) @ is_one > 15
        return glitches.if_else(*(("glitch", "hit") if hits else ("critical glitch", "miss")))

    return (30 @ (d(6) >= 5)).map(grade)


def genesys() -> Die:
    def die(faces: str) -> Die:
        """Net successes, net advantage and triumphs."""
        return Die(
            [
                Vector((f.count("S") - f.count("F"), f.count("A") - f.count("T"), f.count("*")))
                for f in faces.split()
            ]
        )

    def grade(successes: int, advantage: int, triumphs: int) -> str:
        return "failure" if successes <= 0 else "critical" if triumphs or advantage >= 3 else "hit"

    pool = 4 @ die("- S S SS A A SA AA") + 3 @ die("- F FF T T T TT FT")
    pool += 2 @ die("- F F FF FF T T FT FT TT TT F")
    pool += 2 @ die("- S S SS SS A SA SA SA AA AA S*")
    return pool.map(grade, star=True)


def risk() -> Die:
    @cache
    def losses(attackers: int, defenders: int) -> Die:
        pairs = min(attackers, defenders)
        best = [d(6).pool(count).highest(pairs).expand() for count in (attackers, defenders)]
        return map_dice(
            lambda a, b: sum(x <= y for x, y in zip(a, b, strict=True)), *best, star=False
        )

    @cache
    def fight(attackers: int, defenders: int) -> Die:
        if not attackers or not defenders:
            return Die([attackers])
        pairs = min(attackers, defenders, 2)
        lost = losses(min(attackers, 3), min(defenders, 2))
        return lost.map(lambda lost: fight(attackers - lost, defenders - pairs + lost))

    return fight(20, 20)


def rounds_to_kill() -> Die:
    damage, dealt, kills = attack(), Die([0]), []
    while dealt.probability("<", 150) > OMITTED:
        dealt = (dealt + damage).clip(None, 150)
        kills.append((dealt.quantity(150), dealt.denominator()))
    ways = [0] + [kill * (dealt.denominator() // all_ways) for kill, all_ways in kills]
    return Die({rounds: ways[rounds] - ways[rounds - 1] for rounds in range(1, len(ways))})


def poker() -> Die:
    hands = {(4, 1): "four", (3, 2): "full house", (3, 1): "three", (2, 2): "two pairs"}
    hands[2, 1] = "pair"
    sets = Deck(range(2, 15), times=4).deal(5).all_counts()
    return sets.map(lambda sizes: hands.get(sizes[:2], "high card"), star=False)


def opening_hand() -> Die:
    return Deck({1: 24, 0: 36}).deal(7).sum()


RULES: dict[str, Callable[[], Die]] = {
    "D&D 5e attack": attack,
    "Vampire 5e hunger, 12 and 5 dice": vampire,
    "One Roll Engine set, 10 dice": one_roll,
    "Shadowrun glitch, 30 dice": shadowrun,
    "Genesys attack, 11 dice": genesys,
    "Risk battle, 20 against 20": risk,
    "Rounds to kill, 150 HP": rounds_to_kill,
    "Poker hand by ranks": poker,
    "Lands in an opening hand": opening_hand,
}
