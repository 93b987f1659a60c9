import pytest

import kcwidget as kc


@pytest.fixture
def twist():
    """Nothing fits until the south pile moves north; then 9♥ and 10♠ go under the west."""
    return kc.position(
        north="5D 4C 3H", east="JS", south="2C AH", west="8C 7H 6C", hand="9H 10S 4S QC"
    )
