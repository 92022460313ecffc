format: 1
title: Rankster
language: en
rules: rankster
rulebook: rulebook.yaml
credits:
  - An unofficial, fan-made edition of Rankster by La Mame Games (2022), with cards and wording of its own. Names of characters belong to their owners.
# New since release 1. Each gives way to a card with the same id in a game that extends this one.
added:
  - characters/darth-vader
  - characters/yoda
  - characters/batman
  - characters/spider-man
  - characters/hulk
  - characters/jack-sparrow
  - characters/mr-bean
  - characters/wednesday
  - characters/barbie
  - characters/elsa
  - characters/olaf
  - characters/moana
  - characters/shrek
  - characters/gru
  - characters/po
  - characters/dory
  - characters/cruella
  - characters/spongebob
  - characters/scooby-doo
  - characters/grinch
  - characters/garfield
  - characters/luigi
  - characters/bowser
  - characters/sonic
  - characters/donald-duck
  - characters/king-julien
  - characters/homer-simpson
  - questions/sold-out
  - questions/scratch
  - questions/wake-up
  - questions/umbrella
  - questions/teacher-talk
  - questions/bedroom
  - questions/clothes
  - questions/party-planner
  - questions/bike-lesson
  - questions/checkout
  - questions/life-story
  - rival-guess
