"""Asks the widgets things, and prints what they answer or raise."""

import tkinter as tk
from tkinter import font, scrolledtext, ttk

FONT = ("Courier New", -20)
root = tk.Tk()
root.geometry("900x800+0+0")
heard = []


def ask(lines):
    """Tcl has no None, so tkinter gives that or "" for nothing."""
    for line in lines.strip().splitlines():
        try:
            result = eval(line)
        except (tk.TclError, KeyError) as error:
            result = f"{type(error).__name__}: {error}"
        root.update()
        print(line.strip(), "->", repr(result).replace("None", "''"), *heard)
        heard.clear()


def hear(name):
    def note(*given):
        heard.append((name, *(each for each in given if isinstance(each, str))))
        return ""

    return note


def placed(widget):
    widget.pack(anchor="w")
    return widget


def strings(values):
    return [str(each) for each in values]


word, number = tk.StringVar(name="word"), tk.IntVar(name="number")
word.trace_add("write", hear("written"))
label = placed(tk.Label(root, textvar=word, font=FONT, border=3))
ask("""
    str(label), label.winfo_class(), label.winfo_manager(), label.bindtags(), label.winfo_parent()
    word.set(12), word.get(), str(label["text"]), str(label["bd"]), str(label["textvariable"])
    word.set(["a b", 3]), label.winfo_reqwidth()
    number.set("3.7"), number.get(), tk.BooleanVar(value="yes").get(), tk.DoubleVar(value=2).get()
    number.set("x"), number.get()
    label.config(colour="red")
    label.config(bg="reed")
    label.config(relief="high")
    label.config(anchor="left")
    label.config(font=("Arial", "bold"))
    label.config(image="ship.png")
    label.grid(row=1)
    label.pack(side="up")
    label.pack(padx=(1, 2), fill="x"), sorted(map(str, label.pack_info().items()))
    tk.Label(root, text=("Score:", 3, "a b"), font=FONT).winfo_reqwidth()
    root.geometry("400*300")
    root.nametowidget("!label") is label, list(root.children), root.nametowidget("nothing")
    label.destroy(), label.winfo_exists(), label.config(text="gone")
""")

frame = placed(tk.Frame(root))
cells = [tk.Frame(frame, width=20 + n, height=10 + n) for n in range(4)]
ask("""
    [cell.grid(column=n % 2, sticky="wn") for n, cell in enumerate(cells)], frame.grid_size()
    cells[1].grid_info()["row"], cells[1].grid_info()["sticky"], strings(frame.grid_slaves(column=1))
    cells[1].grid_remove(), cells[1].grid_info(), cells[1].grid(), cells[1].grid_info()["row"]
    frame.grid_bbox(), frame.grid_bbox(1, 1), frame.grid_location(30, 12), frame.grid_location(-1, 99)
    frame.columnconfigure((0, 1), weight=2), frame.columnconfigure(1)
    cells[0].lift(), strings(frame.winfo_children()), cells[3].lower(cells[2])
    strings(frame.winfo_children())
    cells[2].place(x=3, relwidth=0.5), {k: v for k, v in cells[2].place_info().items() if k != "in"}
    cells[0].grid(sticky="left")
    cells[0].grid(row=-1)
    frame.destroy()
""")

check = root.register(lambda new, part: heard.append((new, part)) or len(new) < 6)
entry = placed(tk.Entry(root, font=FONT, width=4, validate="key", vcmd=(check, "%P", "%S")))
ask("""
    entry.insert(0, "abc"), entry.insert("end", 12), entry.get(), entry.index("insert")
    entry.insert(1, "too long"), entry.delete(1), entry.get(), entry.index("end")
    entry.selection_range(1, 3), entry.index("sel.first"), entry.selection_present()
    entry.delete("sel.first", "sel.last"), entry.get(), entry.selection_present()
    entry.delete("sel.first")
    entry.delete("0.0", "end")
    entry.config(validate="none", textvariable=word), word.set("shared"), entry.get()
    entry.delete(0, 2), word.get(), entry.config(state="readonly"), entry.insert(0, "x"), entry.get()
    entry.config(state="normal"), entry.bind("<Key>", hear("key")) and 0, entry.focus_force()
    entry.icursor(1), entry.event_generate("<Key-q>"), entry.event_generate("<Right>"), entry.get()
    entry.event_generate("<BackSpace>"), entry.get(), entry.index("insert"), root.focus_get() is entry
    entry.bind("<Key>", lambda event: "break") and 0, entry.event_generate("<Key-z>"), entry.get()
    entry.bind("<<Mine>>", hear("mine")) and 0, entry.event_generate("<<Mine>>"), entry.destroy()
""")

spin = placed(tk.Spinbox(root, from_=1, to=2, increment=0.25, wrap=True, command=hear("spun")))
scale = placed(tk.Scale(root, from_=10, to=-10, resolution=0.5, variable=tk.DoubleVar(name="slid")))
box = placed(tk.Checkbutton(root, variable=word, onvalue="on", offvalue="off", command=hear("box")))
radios = [placed(tk.Radiobutton(root, variable=number, value=n)) for n in (1, 2)]
ask("""
    spin.get(), spin.invoke("buttonup"), spin.get(), spin.invoke("buttondown"), spin.get()
    spin.invoke("buttondown"), spin.get(), spin.config(values=("a", "b c")), spin.get()
    scale.get(), scale.set(3.3), scale.get(), scale.set(99), scale.get()
    scale.config(command=hear("slid"), resolution=1), scale.set(-2), scale.get()
    box.invoke(), word.get(), box.toggle(), word.get(), box.select(), word.get()
    radios[1].invoke(), number.get(), radios[0].deselect(), number.get(), radios[0].select()
    box.config(state="disabled"), box.invoke(), [each.destroy() for each in (spin, scale, box)]
""")

fruit = tk.Variable(value=["pear", "red apple"])
items = placed(tk.Listbox(root, font=FONT, height=3, listvariable=fruit, selectmode="multiple"))
ask("""
    items.insert("end", "fig", "lime", "plum"), items.insert(0, "kiwi"), items.size(), fruit.get()
    items.get(1, 2), items.get("end"), items.get(9), items.index("end"), items.nearest(30)
    items.selection_set(1, 3), items.delete(2), items.curselection(), items.selection_includes(0)
    items.see(4), items.yview(), items.yview_scroll(-1, "units"), items.yview(), items.bbox(2)
    items.itemconfig(0, bg="red"), items.itemcget(0, "background"), items.get(items.curselection()[0])
    items.get(())
    items.config(yscrollcommand=hear("scrolled")), items.yview_moveto(0)
    fruit.set(("one",)), items.get(0, "end"), items.destroy()
""")

text = placed(
    scrolledtext.ScrolledText(root, font=FONT, width=12, height=3, wrap="word", undo=True)
)
ask("""
    text.insert("end", "one two three four\\nfive\\n"), text.insert("2.2", "X", "big", "Y", ())
    text.get("1.0", "end"), text.get(1.4), text.get("1.end", "2.0 lineend"), text.get("end-2c", "end")
    [text.index(at) for at in ("end", "end-1c", "1.99", "9.0", "0.0", "1.5 wordstart", "insert")]
    [text.index(at) for at in ("1.5 wordend", "1.2 + 1 lines", "2.1 - 3 chars", "end -1 line linestart")]
    text.get(0, "end")
    text.tag_add("big", "1.0", "1.3"), strings(text.tag_ranges("big")), text.tag_names("1.1")
    text.insert("1.1", "n"), text.delete("2.0"), strings(text.tag_ranges("big"))
    text.tag_remove("big", "1.1", "1.2"), strings(text.tag_nextrange("big", "1.1")), text.index("big.last")
    text.search("f", "1.0"), text.search("F", "end", backwards=True, nocase=True), text.search("z", "1.0")
    text.search(r"t\\w+", "1.6", "end", regexp=True, count=number), number.get()
    text.mark_set("m", "1.2"), text.insert("m", "ab"), text.index("m"), text.compare("m", ">", "1.2")
    text.count("1.0", "end", "chars"), text.edit_modified(), text.bbox("1.3"), text.index("@40,30")
    text.edit_separator(), text.delete("1.0", "1.7"), text.edit_undo(), text.get("1.0", "1.end")
    text.delete("2.0", "end"), text.get("1.0", "end"), text.replace("1.0", "1.6", "A"), text.get("1.0", "end")
    text.config(state="disabled"), text.insert("end", "no"), text.delete("1.0"), text.get("1.0", "end")
    text.get("sel.first", "sel.last")
    text.frame.destroy()
""")

menu = tk.Menu(root)
choice = placed(tk.OptionMenu(root, word, "a", "b", command=hear("chosen")))
ask("""
    menu.add_command(label="New", command=hear("new")), menu.add_separator(), menu.index("end")
    menu.add_checkbutton(label="Sound", variable=number), menu.insert_command(1, label="First")
    [menu.type(n) for n in range(5)], menu.index("Sound"), menu.entrycget(2, "label")
    menu.invoke("New"), menu.invoke("end"), number.get(), menu.entryconfig("New", state="disabled")
    menu.invoke(2), menu.delete(0, 2), menu.index("end"), menu.index("Nothing")
    choice["menu"].invoke(1) and "", word.get(), str(choice["text"]), choice.destroy()
""")

canvas = placed(tk.Canvas(root, width=200, height=100))
ask("""
    canvas["width"], canvas.winfo_width(), canvas.create_rectangle(50.5, 60, 10, 20, tags=("a", "b"))
    canvas.create_oval(40, 30, 90, 70, fill="red", width=3, tag="b"), canvas.coords(1)
    canvas.create_line(0, 0, 100, 40.6, 20, 90, width=4), canvas.create_polygon(120, 10, 180, 20, 150, 70)
    canvas.create_text(100, 80, text="hi", font=FONT), canvas.create_line(10, 90, 60, 90, arrow="last")
    [canvas.bbox(n) for n in range(1, 7)], canvas.bbox("all"), canvas.bbox("none"), canvas.type(5)
    [canvas.find_overlapping(x, y, x + 6, y + 6) for x in range(0, 190, 17) for y in range(3, 99, 19)]
    [canvas.find_closest(x, y) for x in range(2, 190, 23) for y in range(5, 99, 29)]
    canvas.find_enclosed(5, 5, 95, 75), canvas.find_withtag("b&&!a"), canvas.find_above(2), canvas.find_below(1)
    canvas.moveto(2, 5, 5), canvas.coords(2), canvas.addtag_closest("c", 150, 30), canvas.gettags(4)
    [canvas.itemcget(2, name) for name in ("fill", "width", "tags", "state", "dash")], canvas.itemcget(5, "text")
    canvas.insert(5, "end", "gh"), canvas.dchars(5, 0), canvas.itemcget(5, "text"), canvas.dtag("b"), canvas.gettags(1)
    canvas.itemconfig(3, outline="red")
    canvas.config(scrollregion=(0, 0, 800, 400), xscrollcommand=hear("x")), canvas.canvasx(0)
    canvas.xview_moveto(0.5), canvas.canvasx(10), canvas.yview_scroll(2, "units"), canvas.yview()
    canvas.xview_scroll(9, "pages"), canvas.xview(), canvas.canvasy(7, 5)
    canvas.create_window(700, 50, window=(inner := tk.Frame(canvas, width=30, height=11))), 0
    inner.winfo_geometry(), canvas.bbox(7), inner.winfo_manager()
    canvas.create_oval(1, 2, 3)
    canvas.destroy()
""")

image = tk.PhotoImage()
named = font.Font(font=FONT)
label = placed(tk.Label(root, text="abc", font=named))
ask("""
    image.put("{red blue} {#00ff00 white}", to=(1, 0, 5, 3)), image.width(), image.height()
    image.get(4, 1), image.transparency_get(0, 0), image.zoom(2, 3).height(), image.get(3, 2)
    named.measure("abcd"), named.metrics("linespace"), label.winfo_reqwidth(), named.config(size=-40)
    label.winfo_reqwidth(), named.cget("size"), named["weight"], label.destroy()
""")

combo = placed(ttk.Combobox(root, values=["a", "b c", 3]))
button = placed(ttk.Button(root, text="Go", command=hear("go")))
bar = placed(ttk.Progressbar(root, maximum=10))
book = placed(ttk.Notebook(root))
book.bind("<<NotebookTabChanged>>", hear("turned"))
pages = [ttk.Frame(book, width=90, height=40) for _ in range(3)]
tree = placed(ttk.Treeview(root, columns=("age", "town")))
style = ttk.Style()
ask("""
    combo.current(), combo.current(1), combo.get(), combo.set("z"), combo.current(), combo["values"]
    button.state(["disabled"]), button.instate(["disabled"]), button.invoke(), button.state(["!disabled"])
    button.invoke(), button.winfo_class(), isinstance(button, tk.Button), isinstance(combo, tk.Entry)
    button.config(bg="red")
    button.config(state="enabled"), button.instate(["disabled"]), pages[0].pack()
    bar.step(4), bar.step(7), float(bar["value"]), bar.config(value=3), bar["value"]
    [book.add(page, text=f"Page {n}") for n, page in enumerate(pages)], book.index("end")
    book.select(1), book.index("current"), book.tab(1, "text"), book.select() == str(pages[1])
    book.forget(0), len(book.tabs()), pages[1].winfo_viewable(), pages[2].winfo_viewable()
    tree.insert("", "end", text="Ada", values=(36, "St Ives")), tree.insert("", 0, "b", values=("07",))
    tree.insert("I001", "end", text="inner", tags=("t",)), tree.get_children(), tree.parent("I002")
    tree.item("I001"), tree.item("I001", "values"), tree.item("b")["values"], tree.set("I001", "town")
    tree.set("b", "town", "Bath"), tree.set("b")["town"], tree.move("b", "", "end"), tree.index("b")
    tree.next("I001"), tree.prev("I001"), tree.exists("x"), tree.tag_has("t"), tree.column("age", "width")
    tree.selection_set("b", "I001"), tree.selection(), tree.delete("I001"), tree.selection()
    tree.heading("age", text="Age"), tree.heading("#1")["text"], tree.item("I002")
    style.configure("Big.TButton", padding=9), style.lookup("Big.TButton", "padding")
    style.map("TLabel", foreground=[("disabled", "red")]) and 0, style.lookup("A.TLabel", "foreground", ["disabled"])
""")
