for (const button of document.querySelectorAll("[data-film]")) {
  const picture = button.closest("article").querySelector("img");
  const still = picture.src;
  button.onclick = () => {
    const plays = button.ariaPressed !== "true";
    button.ariaPressed = plays;
    picture.src = plays ? button.dataset.film : still;
  };
}

for (const button of document.querySelectorAll("[data-pieces]")) {
  button.onclick = () => {
    const pieces = JSON.parse(document.getElementById("pieces").textContent);
    const bytes = JSON.parse(button.dataset.pieces).map((number) =>
      Uint8Array.from(atob(pieces[number]), (sign) => sign.charCodeAt(0)),
    );
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(bytes, { type: "application/octet-stream" }));
    link.download = button.dataset.name;
    link.click();
  };
}
