#include "editor/features/play/play_sound.h"

#include "core/devices/speaker.h"
#include "core/render/qt_types.h"
#include "editor/ui/words.h"

namespace rw::editor {

void PlaySound::report(const Result<>& played)
{
    if (!played)
        m_messages.inform(played.error().file.empty() ? capitalised(toQt(played.error().cause))
                                                      : toQt(played.error().text()));
}

void PlaySound::follow(const runtime::Engine& engine)
{
    if (!m_preferences.isOn(soundSwitch))
        return hush();
    const Project& project = engine.stage()->project();
    for (const runtime::Sound& effect : runtime::effectsOf(engine))
        report(Speaker::shared().playEffect(project, effect.file, effect.volume));
    const std::optional<runtime::PlayingMusic> music = runtime::musicOf(engine);
    const auto wanted = music ? std::optional(std::pair(music->sound, engine.state().music.since)) : std::nullopt;
    if (std::exchange(m_music, wanted) == wanted)
        return;
    if (music)
        report(Speaker::shared().playMusic(project, music->sound.file, music->sound.volume, music->seconds));
    else
        Speaker::shared().stopMusic();
}

void PlaySound::hush()
{
    m_music.reset();
    Speaker::shared().stopAll();
}

} // namespace rw::editor
