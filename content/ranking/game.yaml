format: 1
title: Ranking
language: en
rules: ranking
rulebook: rulebook.yaml
credits:
  - An unofficial, fan-made edition of Ranking by Stefan Dorra and Ralf zur Linde (Hans im Glück, 2010), with cards and wording of its own.
# New since release 1. Each gives way to a card with the same id in a game that extends this one.
added:
  - tiles/baby
  - tiles/granny
  - tiles/teacher
  - tiles/chef
  - tiles/astronaut
  - tiles/ninja
  - tiles/pop-star
  - tiles/firefighter
  - tiles/superhero
  - tiles/detective
  - tiles/princess
  - tiles/farmer
  - themes/neighbour
  - themes/toddler
  - themes/tickle
  - themes/gift-wrap
  - themes/far-off
  - themes/hide-and-seek
  - themes/swap
  - themes/river
  - themes/north-pole
  - themes/step-on
  - themes/mess
  - themes/trampoline
  - themes/carry
  - themes/cat-rescue
  - themes/queue
  - themes/grumpy-king
  - themes/cinema
  - themes/car-journey
  - themes/passing-ship
  - themes/strawberries
  - themes/fall-asleep
  - themes/trolley
  - themes/seat
  - track/lower
