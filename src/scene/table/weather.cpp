// The keys of the weather.
#include "scene/weather.hpp"

#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* weather_table() {
    const Table* fountain = table(
        "fountain",
        {Key("water", "Water", Holds::name, "A round fluid, which freezes in winter with all that is under it.")
             .required(),
         Key("ice", "Ice", Holds::name, "A passive body that collides only while the water is frozen."),
         vector("jet", "Jet", dimensions::length, "Where the jet starts, from the middle of the water's surface."),
         number("speed", "Speed", dimensions::speed, {0, 30}, "Of the jet, upward. With 0 there is none.")
             .fallback("0"),
         Key("fish", "Fish", Holds::names, "Active bodies that swim in it, head first along their own +x.")});
    std::vector<Text> seasons;
    seasons.reserve(seasonal_skies.size());
    for (const SeasonalSky& sky : seasonal_skies) seasons.push_back(sky.word);
    return table("weather",
                 {Key("season", "Season", Holds::word, "It colors the foliage, and winter freezes fountains.")
                      .among(seasons)
                      .fallback("\"summer\""),
                  flag("night", "Night", false, "It starts by night."),
                  Key("clouds", "Clouds", Holds::whole_number, "How many. Each dims the sunlight.")
                      .of(dimensions::plain, {0, max_clouds})
                      .otherwise("by season"),
                  Key("rain", "Rain", Holds::flag, "Drops of 1 to 5 mm fall.").otherwise("in fall"),
                  Key("snow", "Snow", Holds::flag, "Flakes fall, and lie.").otherwise("in winter"),
                  flag("visit", "Opens as a visit", false, "The window opens it playing, with the island's keys."),
                  Key("ball", "Ball to throw", Holds::name, "An active body that a visitor can throw."),
                  Key("fountains", "Fountains", Holds::list, "Pools with a jet, fish and ice.").with(fountain)});
}

}  // namespace freebody::keys
