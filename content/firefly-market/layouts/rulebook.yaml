format: 1
heading: {font: Rubik, weight: 650}
title: {size: 12}
body: {size: 11.5, weight: 450}
table: {size: 10.5, weight: 450}
callout: {size: 11.5, weight: 450}
