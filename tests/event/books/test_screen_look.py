import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.books.screen_look import read_time_of_day

TIMES = {
    "22:00": ("10pm", "10 P.M.", "22", "2200", "22h", "晚上10点", "오후 10시"),
    "22:30": ("10:30pm", "1030 pm", "22.30", "22h30", "２２：３０", "오후 10시 30분"),
    "00:00": ("12am", "0:00", "晚上12点", "밤 12시"),
    "12:00": ("12pm",),
    "01:00": ("1am", "100", "밤 1시"),
    "": (" ",),
}


@pytest.mark.parametrize(("typed", "time"), [(typed, time) for time, ways in TIMES.items() for typed in ways])
def test_a_time_is_read_as_people_write_it(typed, time):
    assert read_time_of_day(typed) == time


@pytest.mark.parametrize("typed", ["10", "25:00", "22:75", "late", "晚上10点半", "half past 10pm", "22:3"])
def test_a_time_that_could_be_misread_is_refused(typed):
    with pytest.raises(InputError):
        read_time_of_day(typed)
