"""Lists of the words that surround an answer without changing it, and a few that do change it."""

from clew.riddles.judging.words import SEPARATOR, phrase_set

ARTICLES = phrase_set("a, an, the")
DETERMINERS = ARTICLES | phrase_set(
    "my, your, ur, his, her, its, our, their, ones, someones, somebodys, some"
)
FOREIGN_DETERMINERS = phrase_set("""
    le, la, les, un, une, des, du, de la, de le, mon, ma, mes, ton, ta, tes, son, sa, ses, votre, notre,
    der, die, das, den, dem, ein, eine, einen, einem, einer, mein, meine, dein, deine, sein, seine,
    el, los, las, una, unos, unas, mi, mis, tu, tus, su, sus, il, lo, gli, uno, uma, os, de, het, een,
    ο, η, το, οι, τα, ένας, μια, ένα, мой, моя, моё, твой, твоя, твоё, ваш, ваша, मेरा, मेरी, तुम्हारा, आपका,
    一个, 一只, 一把, 一根, 一支, 一本, 一张, 一条, 我的, 你的
""")
ANDS = phrase_set("and, et, und, y, и, και, و, और, 和, と")

#: What an answer may start with: "It was his horse" is "horse".
ANSWER_LEAD_INS = (
    DETERMINERS
    | FOREIGN_DETERMINERS
    | {SEPARATOR}
    | phrase_set("""
    it is, it was, he is, he was, hes, she is, she was, shes, they are, they were, theyre, you are, i am, im,
    because, the word, the name, the colour, the color, answer is, le mot, das wort, la palabra
    """)
)

_HEDGES = phrase_set("""
    um, uh, er, erm, hm, oh, ah, aha, ok, okay, lol, haha, maybe, perhaps, probably, possibly, surely,
    definitely, obviously, clearly, actually, of course, for sure, i think, i guess, i reckon, i believe,
    i suppose, i bet, i hope, final answer, then, duh, easy, peut etre, je pense, je crois, vielleicht,
    quizas, tal vez, creo, наверное, может быть, ίσως, ربما, शायद
""")

#: What a guess may start with, in any number and order.
GUESS_LEAD_INS = (
    ANSWER_LEAD_INS
    | _HEDGES
    | phrase_set("""
    i, id, ill, ive, we, you, it, this, that, thats, these, those, they, what, whats, who, is, are, was, am,
    be, must, might, may, could, would, should, will, can, has to, have to, got to, gotta, gonna, going to,
    going with, going for, go with, go for, think, thinking, guess, guessing, reckon, believe, suppose, bet,
    say, saying, know, feel, try, answer, final, best, solution, pretty sure, fairly sure, quite sure, sure,
    certain, most likely, likely, just, simply, only be, like, sounds, seems, seems to, looks, how about,
    what about, so, well, wait, no wait, hey, alright, yeah, got it, let me, lets, do you mean, kind of,
    sort of, type of, something like, idk, dunno, i do not know, not sure, i am not sure but, not sure but,
    i do not know but, idk but, wanna, want to, to the riddle, to this, reply, word is,
    cest, est ce, ce sont, que, je dirais, la réponse est, es ist, ist es, ist,
    das ist, ich glaube, ich denke, die antwort ist, es, son, será, la respuesta es, это, я думаю, думаю,
    ответ, είναι, νομίζω, هو, هي, إنه, إنها, الجواب, यह, ये, एक, 是, 我觉得, 我猜, 答案, 应该, 可能, 答えは,
    それは, たぶん
    """)
)

#: What a guess may end with.
GUESS_ENDINGS = (
    _HEDGES
    | {SEPARATOR, f"{SEPARATOR} right", f"{SEPARATOR} yes"}
    | phrase_set("""
    please, to me, pretty sure, im pretty sure, im sure, im guessing, i feel, innit,
    is it, is not it, it is, it must be, id say, i would say, is my guess, is my answer,
    is my final answer, is the answer, or something, am i right, glaube ich, μου, σου, है, 吗, 吧, です,
    ですか, かな, さん, ちゃん, でしょう, だと思う, だと思います
    """)
)

#: What may stand before a letter, and before a number.
LETTER_LABELS = phrase_set("""
    letter, letters, capital, capital letter, vowel, consonant, lettre, buchstabe, letra, буква, γράμμα, حرف,
    字母
""")
NUMBER_LABELS = phrase_set("number, digit, figure, year, nombre, chiffre, zahl, número, число, цифра, 数字")

#: What may be left out before a name: "in a dictionary", "Mount Etna".
NAME_PREFIXES = phrase_set("""
    in, on, at, by, with, to, using, use, inside, during, all, dans, im, en, mount, mt, lake, planet, mr, mrs,
    saint, st
""")

#: What may be left out before "of": "a pair of scissors".
MEASURES = phrase_set("""
    pair, piece, bit, set, pack, deck, bunch, bolt, flash, clap, gust, ray, beam, drop, grain, sheet, slice,
    loaf, bar, block, lump, stick, ball, roll, flight, cup, glass, bottle, bowl, pile, heap, lot, lots, puff,
    blade, strand, ear, head, cob, swarm, flock, herd, game, month, day, city, state, paire, suit, cube,
    tube, box, jar, string, cloud, speck, patch, pool, plume, wisp, ciudad, ville, cidade
""")

#: What makes the word beside it mean something else, or makes a list.
MEANING_CHANGERS = (
    ANDS
    | {SEPARATOR}
    | phrase_set("""
    not, no, non, never, nor, neither, none, nope, nah, without, except, but, anti, un, ex, wrong, incorrect,
    false, fake, toy, pretend, opposite, or, either, versus, vs, plus, minus, negative, more, less, fewer,
    ish, squared, cubed, half, dozen, pas, ou, nicht, nein, kein, keine, oder, o, не, нет, или,
    不, 没, 或, 半, 多
    """)
)

#: How a reason starts, and how any other remark about an answer does.
REASON_STARTS = phrase_set(
    "because, cause, cos, coz, cuz, since, as it, as they, parce, weil, denn, porque, потому, 因为"
)
REMARK_STARTS = REASON_STARTS | phrase_set("it, its, he, she, they, you, there, which, who, when, as")
FORMS_OF_BE = phrase_set("is, are, was, were")
