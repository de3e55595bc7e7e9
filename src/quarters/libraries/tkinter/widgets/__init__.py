"""The peers of Tk's classic widgets. `tk/public.py` makes tkinter's classes from them."""
