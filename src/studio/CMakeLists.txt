freebody_layer(studio USES analysis editor classroom game island
               HIDES forms instruments analysis editor classroom game island)
