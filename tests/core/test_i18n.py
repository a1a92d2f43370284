from concurrent.futures import ThreadPoolExecutor

from dealerdesk.core.i18n import _, in_language, language, set_language


def test_a_block_in_another_language_leaves_other_threads_alone():
    set_language("ko")
    with ThreadPoolExecutor(1) as elsewhere, in_language("zh_CN"):
        assert (_("Sic Bo"), elsewhere.submit(_, "Sic Bo").result()) == ("博大小", "식보")
    assert language() == "ko"
