#pragma once

#include "core/check/checks.h"

namespace rw {

/// Checks one version of a project after another, looking again only at what has changed.
class Checker {
public:
    /// `Fixable` is the errors, with no bound on how many one table may have.
    enum class Scope { All, Errors, Fixable, Registries };

    explicit Checker(Scope scope = Scope::All, ImageCheck checkImage = nullptr)
        : m_scope(scope), m_brokenAssets(checkImage)
    {
    }

    /// Without those that are silenced. Errors come first.
    Problems check(const Project& project);

private:
    /// Which of the things that the checks of a whole project read have changed.
    unsigned changesSince(const Project& before, const Project& project) const;
    void checkRooms(const Project& before, const Project& project, bool all);
    void checkSites(const Project& before, const Project& project, bool all);

    Scope m_scope;
    BrokenAssets m_brokenAssets;
    Problems m_ofAssets;
    bool m_started = false;
    Resolver m_resolver;
    RegistryKeys m_registryKeys;
    ObjectIndex m_index;
    std::map<std::string, Scene> m_scenes;
    std::map<std::pair<std::string, std::size_t>, std::vector<SceneLink>> m_linksFrom;
    std::multimap<std::string, std::pair<std::string, std::size_t>> m_placings; ///< From a room to a site's scene.
    // None holds an empty list, so that gathering them costs nothing for what is sound.
    std::map<std::size_t, Problems> m_ofProject;
    std::map<std::string, Problems> m_ofRooms;
    std::map<std::pair<std::string, std::size_t>, Problems> m_ofSeams;
};

} // namespace rw
