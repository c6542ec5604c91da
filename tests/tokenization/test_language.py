import pytest

from chalkwork.tokenization.language import detect_language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Al has 3 pens.", "en"),
        ("Zoë gave 王小明 ½ of her 8 pens.", "en"),
        ("The angle θ is π over 4.", "en"),
        ("A、B两地相距120km，AB的中点在哪里？", "zh"),
        ("长5cm，宽3cm，高2cm", "zh"),
        ("У Маши 5 kg яблок и 3 груши.", None),
        ("太郎は林檎を5個持っています。", None),
        ("사과가 5개 있습니다.", None),
        ("", None),
        ("3 + 4 = ?", None),
        ("½ × 4² \ud800", None),
    ],
)
def test_detect_language(text, language):
    assert detect_language(text) == language
