#include "core/devices/speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>

namespace rw {

struct Speaker::Loaded {
    Shared<Asset> asset;
    std::string bytes; ///< Music is read from them as it plays.
    std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> effect{nullptr, Mix_FreeChunk};
    std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music{nullptr, Mix_FreeMusic};
};

namespace {

int mixerVolume(double share)
{
    return static_cast<int>(std::lround(share * MIX_MAX_VOLUME));
}

} // namespace

Speaker::Speaker() = default;

Speaker::~Speaker()
{
    close();
}

Speaker& Speaker::shared()
{
    static Speaker speaker;
    return speaker;
}

void Speaker::close()
{
    m_loaded.clear();
    if (std::exchange(m_isOpen, std::nullopt) == true) {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

Result<Speaker::Loaded*> Speaker::load(const Project& project, const std::string& file, bool asMusic)
{
    constexpr int channels = 32;
    if (!m_isOpen.has_value()) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_isOpen = Mix_OpenAudioDevice(44'100, AUDIO_S16SYS, 2, 1024, nullptr, 0) == 0;
        if (!*m_isOpen)
            return fail("there is no audio device, so there will be no sound");
        Mix_AllocateChannels(channels);
    }
    const Shared<Asset>* asset = project.assets.find(file);
    if (!*m_isOpen || !asset)
        return nullptr;
    std::unique_ptr<Loaded>& loaded = m_loaded[{file, asMusic}];
    if (loaded && loaded->asset == *asset)
        return loaded->effect || loaded->music ? loaded.get() : nullptr;
    loaded = std::make_unique<Loaded>(Loaded{*asset});
    RW_TRY(loaded->bytes, inFile(file, loaded->asset->read()));
    SDL_RWops* source = SDL_RWFromConstMem(loaded->bytes.data(), static_cast<int>(loaded->bytes.size()));
    asMusic ? loaded->music.reset(Mix_LoadMUS_RW(source, 1)) : loaded->effect.reset(Mix_LoadWAV_RW(source, 1));
    if (!loaded->effect && !loaded->music)
        return Failure(Error{fmt::format("it cannot be played as WAV, Ogg or MP3 ({})", Mix_GetError()), file});
    return loaded.get();
}

Result<> Speaker::playEffect(const Project& project, const std::string& file, double volume)
{
    RW_TRY(const Loaded* loaded, load(project, file, false));
    if (!loaded)
        return {};
    // With every channel busy, the oldest sound gives way.
    const int free = Mix_GroupAvailable(-1);
    const int channel = free >= 0 ? free : Mix_GroupOldest(-1);
    Mix_Volume(channel, mixerVolume(volume));
    Mix_PlayChannel(channel, loaded->effect.get(), 0);
    return {};
}

Result<> Speaker::playMusic(const Project& project, const std::string& file, double volume, double seconds, bool loops)
{
    stopMusic();
    RW_TRY(const Loaded* loaded, load(project, file, true));
    if (!loaded)
        return {};
    const double length = Mix_MusicDuration(loaded->music.get());
    Mix_VolumeMusic(mixerVolume(volume));
    Mix_FadeInMusicPos(loaded->music.get(), loops ? -1 : 1, 0, length > 0 ? std::fmod(seconds, length) : 0);
    m_music = file;
    return {};
}

void Speaker::stopMusic()
{
    if (m_isOpen == true)
        Mix_HaltMusic();
}

void Speaker::stopAll()
{
    stopMusic();
    if (m_isOpen == true)
        Mix_HaltChannel(-1);
}

std::string Speaker::music() const
{
    return m_isOpen == true && Mix_PlayingMusic() != 0 ? m_music : "";
}

} // namespace rw
