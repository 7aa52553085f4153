; What the installer says. NSIS brings the words of the buttons.

LangString welcome_title ${LANG_ENGLISH} "Install access-game ${VERSION}"
LangString welcome_title ${LANG_GERMAN} "access-game ${VERSION} installieren"

LangString welcome ${LANG_ENGLISH} "This installs Ricochet Robots and Hindernislauf for you alone, and adds them to the Start menu as access-game. It needs no administrator rights.$\r$\n$\r$\nPress Enter to install."
LangString welcome ${LANG_GERMAN} "Ricochet Robots und Hindernislauf werden nur für dich installiert und stehen dann als access-game im Startmenü. Du brauchst keine Administratorrechte.$\r$\n$\r$\nDrücke Enter zum Installieren."

LangString wait ${LANG_ENGLISH} "Please wait."
LangString wait ${LANG_GERMAN} "Bitte warte."

LangString installing ${LANG_ENGLISH} "Installing access-game"
LangString installing ${LANG_GERMAN} "access-game wird installiert"

LangString installed_title ${LANG_ENGLISH} "access-game is installed"
LangString installed_title ${LANG_GERMAN} "access-game ist installiert"

LangString installed ${LANG_ENGLISH} "To play, press the Windows key, type access-game and press Enter. The manual is in the Start menu too."
LangString installed ${LANG_GERMAN} "Zum Spielen drückst du die Windows-Taste, tippst access-game und drückst Enter. Auch das Handbuch steht im Startmenü."

LangString start_now ${LANG_ENGLISH} "&Start the game now"
LangString start_now ${LANG_GERMAN} "Spiel jetzt &starten"

LangString manual_file ${LANG_ENGLISH} "Manual.html"
LangString manual_file ${LANG_GERMAN} "Handbuch.html"

LangString manual_entry ${LANG_ENGLISH} "${MANUAL_ENTRY_ENGLISH}"
LangString manual_entry ${LANG_GERMAN} "${MANUAL_ENTRY_GERMAN}"

LangString still_running ${LANG_ENGLISH} "access-game is still running. Quit the game, then choose Retry."
LangString still_running ${LANG_GERMAN} "access-game läuft noch. Beende das Spiel und wähle dann Wiederholen."

LangString folder_taken ${LANG_ENGLISH} "$INSTDIR holds files that the installer would overwrite and did not put there. Move them, or install into another folder."
LangString folder_taken ${LANG_GERMAN} "In $INSTDIR liegen fremde Dateien, die überschrieben würden. Verschiebe sie oder installiere in einen anderen Ordner."

LangString whole_path ${LANG_ENGLISH} "/D= needs a whole path, such as /D=C:\Games\access-game."
LangString whole_path ${LANG_GERMAN} "/D= braucht einen vollständigen Pfad, etwa /D=C:\Spiele\access-game."

LangString cannot_write ${LANG_ENGLISH} "Cannot write into $INSTDIR. Check that the folder is yours and that the disk has room, then install again."
LangString cannot_write ${LANG_GERMAN} "In $INSTDIR lässt sich nicht schreiben. Prüfe, ob der Ordner dir gehört und genug Platz frei ist, und installiere dann noch einmal."

LangString remove_title ${LANG_ENGLISH} "Remove access-game"
LangString remove_title ${LANG_GERMAN} "access-game entfernen"

LangString remove ${LANG_ENGLISH} "This removes the game from this computer. Your saved games, settings and results are kept.$\r$\n$\r$\nPress Enter to remove it."
LangString remove ${LANG_GERMAN} "Das Spiel wird von diesem Computer entfernt. Deine Partien, Einstellungen und Ergebnisse bleiben erhalten.$\r$\n$\r$\nDrücke Enter zum Entfernen."

LangString removing ${LANG_ENGLISH} "Removing access-game"
LangString removing ${LANG_GERMAN} "access-game wird entfernt"

LangString removed_title ${LANG_ENGLISH} "access-game is removed"
LangString removed_title ${LANG_GERMAN} "access-game wurde entfernt"

LangString removed ${LANG_ENGLISH} "Your saved games, settings and results are still in $LOCALAPPDATA\access-game."
LangString removed ${LANG_GERMAN} "Deine Partien, Einstellungen und Ergebnisse liegen weiterhin in $LOCALAPPDATA\access-game."
