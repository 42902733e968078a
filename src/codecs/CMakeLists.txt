freebody_layer(codecs USES scene)

find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
target_link_libraries(freebody_codecs PRIVATE ICU::uc ICU::i18n GIF::GIF pugixml::pugixml ${ZIP_LIBRARY})
