#include "runtime-preview/presentation/sounds.h"

#include <algorithm>

namespace rw::runtime {

std::vector<Sound> effectsOf(const Engine& engine)
{
    const Rules& rules = engine.stage()->rules();
    std::vector<Sound> sounds;
    const auto add = [&](std::string_view cue) {
        if (const std::optional<Sound> sound = rules.soundNamed(cue); sound && std::ranges::count(sounds, *sound) == 0)
            sounds.push_back(*sound);
    };
    for (std::size_t bit = 0; bit < moveCues.size(); ++bit) {
        if ((engine.cues() >> bit & 1) != 0)
            add(moveCues[bit]);
    }
    for (const Event& event : engine.events()) {
        const std::string& type = event["type"].text();
        if (type == "sound")
            add(event["assetId"].text());
        else if (type == "damage")
            add(event["targetId"].text() == engine.state().player().name ? "hurt" : "hit");
        else if (std::ranges::count(eventCues, type) > 0)
            add(type);
    }
    return sounds;
}

std::optional<PlayingMusic> musicOf(const Engine& engine)
{
    const State& state = engine.state();
    const std::optional<Sound> sound = engine.stage()->rules().soundNamed(state.music.cue);
    return sound ? std::optional(PlayingMusic{*sound, (state.frame - state.music.since) * stepSeconds}) : std::nullopt;
}

} // namespace rw::runtime
