"""The Hold'em tab."""

from dealerdesk.ui.holdem.showdown_tab import ShowdownTab

Tab = ShowdownTab
