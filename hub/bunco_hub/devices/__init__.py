"""The tables' Pis as the hub knows them: who they are, whether they are online, what they see."""
