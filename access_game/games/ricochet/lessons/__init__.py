"""The tutorial. A lesson is opened by its number, so new ones go at the end."""

from access_game.games.ricochet.lessons import advanced, basic

LESSONS = (*basic.LESSONS, *advanced.LESSONS)
