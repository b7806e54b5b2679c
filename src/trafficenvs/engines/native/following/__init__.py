"""How fast each vehicle drives in the coming step."""
