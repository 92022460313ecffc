"""Holds a sentence in every script that works with a plain install (model-written)."""

from typing import NamedTuple


class Sample(NamedTuple):
    language: str
    font: str
    """The name of the font that should set the text starts with this."""
    text: str
    direction: str = "ltr"


SAMPLES = {
    "latin": Sample("en", "Nunito", "AVA To the office, Y “Wavy” T. Who’s first?"),
    "accents": Sample("vi", "Nunito", "Ấn Độ, Łódź, Ærø, čeština, người Việt ở đâu?"),
    "greek": Sample("el", "NotoSans-", "Ποιος θα χανόταν στον δικό του δρόμο;"),
    "cyrillic": Sample("uk", "Nunito", "Хто з’їсть ґудзик, її чи його їжак?"),
    "arabic": Sample("ar", "NotoSansArabic", "مَنْ سَيَضِيعُ في شارعه (لا أحد) بعد 25 يومًا؟", "rtl"),
    "persian": Sample("fa", "NotoSansArabic", "چه کسی می‌خواهد ۱۲۳ کتاب‌ها را بگیرد؟", "rtl"),
    "urdu": Sample("ur", "NotoSansArabic", "کون ۴۶۷ ٹھنڈے پہاڑوں میں کھو جائے گا؟", "rtl"),
    "hebrew": Sample("he", "NotoSansHebrew", "מִי יֵלֵךְ לְאִבּוּד (ברחוב) אחרי 25 ימים?", "rtl"),
    "devanagari": Sample("hi", "NotoSansDevanagari", "किस क्षत्रिय की स्त्री कर्म द्वारा हिंदी सीखेगी?"),
    "bengali": Sample("bn", "NotoSansBengali", "কোন ব্যক্তি স্কুলের রাস্তায় হারিয়ে যাবে?"),
    "tamil": Sample("ta", "NotoSansTamil", "யார் தெருவில் தொலைந்து போவார் ஸ்ரீ?"),
    "telugu": Sample("te", "NotoSansTelugu", "ఎవరు స్త్రీ వీధిలో తప్పిపోతారు క్ష్మి?"),
    "thai": Sample("th", "NotoSansThai", "ใครจะหลงทางที่ป่าใกล้น้ำตกของผู้ใหญ่ปู่"),
    "ethiopic": Sample("am", "NotoSansEthiopic", "በራሱ መንገድ ላይ የሚጠፋው ማን ነው።"),
    "simplified": Sample("zh-Hans", "NotoSansSC", "谁会在自己家门口迷路，一直走到骨头疼？"),
    "traditional": Sample("zh-Hant", "NotoSansTC", "誰會在自己家門口迷路，一直走到骨頭疼？"),
    "japanese": Sample(
        "ja", "NotoSansJP", "自分の家の前で、まっ直ぐ歩いてもチョコを落とすのは誰？"
    ),
    "korean": Sample("ko", "NotoSansKR", "자기 동네에서 길을 잃을 사람은 누구일까요?"),
}
