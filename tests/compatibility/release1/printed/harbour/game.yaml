title: Harbour
language: en
