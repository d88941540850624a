"""The BiLSTM-CRF of Çetindağ, Yazıcıoğlu and Koç, as the baseline for Turkish entities."""
