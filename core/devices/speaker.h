#pragma once

#include "core/model/project.h"

#include <map>
#include <memory>

namespace rw {

/// Mixes WAV, Ogg and MP3 assets to the audio device, which it opens when the first is played. It is for one thread.
class Speaker {
public:
    /// There is one device, and so one of these.
    static Speaker& shared();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    // Each failure is returned once: that there is no device, or that a file is not a sound. After that it is silence.

    Result<> playEffect(const Project& project, const std::string& file, double volume = 1);
    /// From so far in, in place of any other music.
    Result<> playMusic(const Project& project, const std::string& file, double volume, double seconds,
                       bool loops = true);
    void stopMusic();
    void stopAll();

    /// The file; empty if there is none, or it has ended.
    std::string music() const;
    /// Lets go of the device, and forgets what has failed.
    void close();

private:
    struct Loaded;

    Speaker();
    /// Null for what cannot be played.
    Result<Loaded*> load(const Project& project, const std::string& file, bool asMusic);

    std::optional<bool> m_isOpen;
    std::map<std::pair<std::string, bool>, std::unique_ptr<Loaded>> m_loaded;
    std::string m_music;
};

} // namespace rw
