"""Trials, measurements and packaging. Run one from the checkout: python -m scripts.NAME"""
