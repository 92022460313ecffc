{title: Swatches}
