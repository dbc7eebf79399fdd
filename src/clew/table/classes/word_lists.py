"""What Clew adds to glin-profanity's lists, and takes from them, to make them fit people's names."""

#: Its languages. It has no Ukrainian, which shares the worst words with Russian.
# fmt: off
LANGUAGES = (
    "english", "spanish", "french", "german", "portuguese", "italian", "russian", "arabic", "hindi",
    "chinese", "japanese",
)
# fmt: on

#: What pupils try and the lists lack. Their Hindi is only in Latin letters, and their Russian mostly so.
MISSING = """
    arse ballsack bellend biatch boobies chink crap douche dyke fag fagot fuc gangbang gook hitler horny kkk
    knobhead kunt kys masturbating nutsack paedo piss poop prick scrotum shag wanker whore
    cabrona gilipolla pendeja pendejo polla puto fdp ntm nique batard spast missgeburt
    buceta viado otario vaffanculo
    блять бляд блядь гандон гівно говно дупа жопа курва лайно мудак підар підор пидор сука срака шлюха
    behenchod bhenchod bhosdike bsdk madarchod
    कमीना कुतिया कुत्ता गांड गांडू चूत चूतिया बहनचोद भोसड़ी भोसड़ीके मादरचोद रंडी लंड लौड़ा हरामी
    うんこ うんち ちんちん ちんぽ 死ね 煞笔 沙比 草泥马
"""

#: Refused wherever they stand in a name, though they are short.
ROOTS = "fuck fck fvck phuck bitch nigg whore dildo wank пизд пізд хуй хуйл"

#: People's names that are listed words, or look like one in disguise.
REAL_NAMES = """
    amador ariano bitte carita clito con cona concha fava guro kike lolita marica mona monta nik palle pau
    péter pinto pipa randi regina rosette semen shota tette zizi جاد 幹
    assi assis cherotich comer cummings dildora đuro gerber jerotich jowanka lotario nayak sharma titi titu
    zeb
"""

#: What is glued to a rude word to slip it past a filter, as in "bigdick" or "ilovepenis".
PADDING = """
    i im iam my your ur you me the mr mrs sir dr lord king big fat lil little huge tiny hairy smelly
    love like eat lick suck sucker licker head face hole bag boy girl man master off xx xxx
    dumb dog horse pig monkey clown breath stain shot plug wad weed less
"""
