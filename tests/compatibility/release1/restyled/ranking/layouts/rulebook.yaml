heading: {italic: false}
title: {italic: false}
body: {italic: false}
badge: {italic: false}
callout: {italic: false}
table: {italic: false}
caption: {italic: false}
footer: {italic: false}
