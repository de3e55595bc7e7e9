"""What learners' programs say in many languages, and how their editors save it."""

import unicodedata

# For each language its code page, three short strings, and two sentences.
PHRASES = {
    "German": (
        "cp1252",
        "Größe|Zurück|Nächste Runde|"
        "Drücke die Leertaste, um zu springen|Schön gespielt, du hältst den Rekord",
    ),
    "French": (
        "cp1252",
        "Gagné|Réessayer|Niveau terminé|"
        "Appuie sur la flèche pour démarrer|Ton vaisseau a été détruit, ça recommence",
    ),
    "Spanish": (
        "cp1252",
        "Puntuación|¡Ganaste!|Tamaño|"
        "¿Quieres jugar una vez más?|El dragón está detrás de la montaña",
    ),
    "Portuguese": (
        "cp1252",
        "Pontuação|Você venceu|Nível|"
        "Não há mais vidas, começa de novo|Aperte o botão para lançar o míssil",
    ),
    "Italian": (
        "cp1252",
        "Velocità|Più veloce|Difficoltà|"
        "Il gioco è finito, puoi riprovare più tardi|Così non può andare, perché sei già fuori",
    ),
    "Swedish": (
        "cp1252",
        "Poäng|Försök igen|Nivå|"
        "Tryck på mellanslag för att börja|Du är död och måste börja om från början",
    ),
    "Danish": (
        "cp1252",
        "Prøv igen|Næste bane|Sværhed|"
        "Tryk på en tast for at fortsætte|Du døde, men du får én chance til",
    ),
    "Finnish": (
        "cp1252",
        "Elämät|Hävisit|Ennätys|Paina välilyöntiä ja hyppää|Käärme söi omenan, yritä lisää",
    ),
    "Polish": (
        "cp1250",
        "Wygrałeś|Prędkość|Następny poziom|"
        "Naciśnij spację, żeby zacząć|Twój statek został zniszczony, spróbuj później",
    ),
    "Czech": (
        "cp1250",
        "Životy|Skóre hráče|Další úroveň|"
        "Stiskni mezerník a začni hrát|Tvoje loď byla zničena, zkus to ještě jednou",
    ),
    "Hungarian": (
        "cp1250",
        "Győztél|Pontszám|Következő pálya|"
        "Nyomd meg a szóközt az induláshoz|Az űrhajód felrobbant, próbáld újra",
    ),
    "Croatian": (
        "cp1250",
        "Igrač|Pokušaj opet|Sljedeća razina|"
        "Pritisni razmak za početak|Izgubio si život, možeš početi ispočetka",
    ),
    "Romanian": (
        "cp1250",
        "Vieţi|Ai câştigat|Viteză|"
        "Apasă o tastă ca să începi|Nava ta a fost distrusă, încearcă din nou",
    ),
    "Russian": (
        "cp1251",
        "Очки|Победа|Новый уровень|"
        "Нажми пробел, чтобы начать|Твой корабль разбился, попробуй снова",
    ),
    "Ukrainian": (
        "cp1251",
        "Рахунок|Життя|Новий рівень|Натисни пробіл, щоб почати|Твій корабель розбився, спробуй ще",
    ),
    "Bulgarian": (
        "cp1251",
        "Точки|Край|Следващо ниво|Натисни клавиш, за да започнеш|Корабът ти е унищожен, опитай пак",
    ),
    "Greek": (
        "cp1253",
        "Πόντοι|Νίκησες|Επόμενη πίστα|"
        "Πάτησε ένα πλήκτρο για να αρχίσεις|Το πλοίο σου καταστράφηκε, δοκίμασε ξανά",
    ),
    "Turkish": (
        "cp1254",
        "Kazandın|Başla|Oyun süresi|"
        "Başlamak için boşluk tuşuna bas|Gemin yok oldu, yeniden denemek için tıkla",
    ),
    "Hebrew": (
        "cp1255",
        "ניקוד|ניצחת|השלב הבא|לחץ על מקש כדי להתחיל|החללית שלך נהרסה, נסה שוב",
    ),
    "Arabic": (
        "cp1256",
        "النقاط|فزت|المرحلة التالية|اضغط على أي مفتاح للبدء|تحطمت سفينتك، حاول مرة أخرى",
    ),
    "Lithuanian": (
        "cp1257",
        "Taškai|Laimėjai|Gyvybės|"
        "Paspausk tarpą, kad pradėtum žaidimą|Tavo laivas sudužo, bandyk dar kartą",
    ),
    "Latvian": (
        "cp1257",
        "Dzīvības|Spēle beigusies|Ātrums|"
        "Nospied taustiņu, lai sāktu spēli|Tavs kuģis ir iznīcināts, mēģini vēlreiz",
    ),
    "Vietnamese": (
        "cp1258",
        "Điểm|Bắt đầu|Chơi lại|Nhấn phím cách để bắt đầu|Tàu của bạn đã bị phá hủy, hãy thử lại",
    ),
    "Thai": (
        "cp874",
        "คะแนน|ชนะแล้ว|ด่านต่อไป|กดปุ่มใดก็ได้เพื่อเริ่มเกม|ยานของคุณถูกทำลาย ลองอีกครั้ง",
    ),
    "Japanese": (
        "cp932",
        "スコア|残り時間|次のステージ|"
        "スペースキーを押して始めよう|宇宙船が壊れました。もう一回やってみよう",
    ),
    "Chinese": (
        "gbk",
        "得分|你赢了|下一关|按空格键开始游戏|你的飞船被击毁了，请再试一次",
    ),
    "Traditional Chinese": (
        "cp950",
        "分數|你贏了|下一關|按空白鍵開始遊戲|你的太空船被擊毀了，請再試一次",
    ),
    "Korean": (
        "cp949",
        "점수|이겼다|다음 단계|스페이스 키를 눌러 시작하세요|우주선이 부서졌습니다. 다시 해 보세요",
    ),
}
_TONES = "\u0300\u0301\u0303\u0309\u0323"


def saved(text, code_page):
    """Windows-1258 has â, ê, ô, ă, ơ and ư, and adds the tone as a character of its own."""
    if code_page == "cp1258":
        text = "".join(map(_with_tone_apart, text))
    return text.encode(code_page)


def _with_tone_apart(letter):
    signs = unicodedata.normalize("NFD", letter)
    plain = unicodedata.normalize("NFC", "".join(sign for sign in signs if sign not in _TONES))
    return plain + "".join(sign for sign in signs if sign in _TONES)


def program(*strings):
    lines = "".join(f'print("{text}", score)\n' for text in strings)
    return f"import random\n\n# Keep the score\nscore = random.randint(1, 1)\n{lines}"
