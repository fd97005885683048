/// Links and their expected results, which are model-labelled.
///
/// The first six groups have the link shapes of the Kickstarter, Wikipedia, Firefox, Bluesky,
/// Mattermost and RedReader apps. The others follow RFC 3986 and faults reported in other routers.
struct LinkCorpus {
  struct Case {
    let link: String
    let route: String?
    let values: [String: [String]]

    init(_ link: String, _ route: String?, _ values: [String: [String]] = [:]) {
      self.link = link
      self.route = route
      self.values = values
    }
  }

  let name: String
  let prefixes: [String]
  let patterns: [String: String]
  let cases: [Case]

  static let groups = [
    LinkCorpus(
      name: "crowdfunding",
      prefixes: ["https://www.example.com", "https://example.com", "myapp://www.example.com"],
      patterns: [
        "project": "/projects/:owner/:project",
        "comments": "/projects/:owner/:project/comments",
        "updates": "/projects/:owner/:project/posts/:update?",
        "updateComments": "/projects/:owner/:project/posts/:update/comments",
        "verify": "/profile/confirm_email",
      ],
      cases: [
        Case(
          "https://www.example.com/projects/olive/sun-clock", "project",
          ["owner": ["olive"], "project": ["sun-clock"]]),
        Case(
          "https://www.example.com/projects/olive/sun-clock?ref=digest", "project",
          ["owner": ["olive"], "project": ["sun-clock"], "ref": ["digest"]]),
        Case(
          "https://www.example.com/projects/olive/sun-clock/comments?comment=c71&reply=r08",
          "comments",
          ["owner": ["olive"], "project": ["sun-clock"], "comment": ["c71"], "reply": ["r08"]]),
        Case(
          "https://www.example.com/projects/olive/sun-clock/posts", "updates",
          ["owner": ["olive"], "project": ["sun-clock"]]),
        Case(
          "https://www.example.com/projects/olive/sun-clock/posts/14", "updates",
          ["owner": ["olive"], "project": ["sun-clock"], "update": ["14"]]),
        Case(
          "https://www.example.com/projects/olive/sun-clock/posts/14/comments", "updateComments",
          ["owner": ["olive"], "project": ["sun-clock"], "update": ["14"]]),
        Case("https://example.com/profile/confirm_email", "verify"),
        Case(
          "myapp://www.example.com/projects/olive/sun-clock", "project",
          ["owner": ["olive"], "project": ["sun-clock"]]),
        Case("https://www.example.org/projects/olive/sun-clock", nil),
      ]),
    LinkCorpus(
      name: "encyclopedia",
      prefixes: ["https://en.example.org", "https://fr.m.example.org", "myapp://en.example.org"],
      patterns: [
        "article": "/wiki/*title",
        "script": "/w/index.php",
      ],
      cases: [
        Case("https://fr.m.example.org/wiki/Lavande", "article", ["title": ["Lavande"]]),
        Case(
          "https://en.example.org/wiki/Tides:_A_Short_History", "article",
          ["title": ["Tides:_A_Short_History"]]),
        Case(
          "https://en.example.org/wiki//%C3%B8/_fronting", "article", ["title": ["/ø/_fronting"]]),
        Case(
          "https://en.example.org/wiki/%E0%B8%97%E0%B8%B0%E0%B9%80%E0%B8%A5", "article",
          ["title": ["ทะเล"]]),
        Case("myapp://en.example.org/wiki/Basalt", "article", ["title": ["Basalt"]]),
        Case("myapp://en.example.org/Basalt", nil),
        Case("myapp://en.example.org/w/index.php?search=heron", "script", ["search": ["heron"]]),
      ]),
    LinkCorpus(
      name: "browser scheme",
      prefixes: ["myapp://"],
      patterns: [
        "openURL": "/open-url",
        "inner": "/deep-link",
        "signIn": "/account-signin",
      ],
      cases: [
        Case(
          "myapp://open-url?url=https%3A%2F%2Fexample.net%3Fx%3D4%26y%3Dred%2520fox", "openURL",
          ["url": ["https://example.net?x=4&y=red%20fox"]]),
        Case(
          "myapp://open-url?private=true&url=https://example.net", "openURL",
          ["private": ["true"], "url": ["https://example.net"]]),
        Case(
          "myapp://open-url?url=https://example.net/join%23room%3D5%26v%3D3", "openURL",
          ["url": ["https://example.net/join#room=5&v=3"]]),
        Case("myapp://deep-link?url=/prefs/startPage", "inner", ["url": ["/prefs/startPage"]]),
        Case(
          "myapp://account-signin?code=k4&user=wren&source=mail", "signIn",
          ["code": ["k4"], "user": ["wren"], "source": ["mail"]]),
        Case("otherapp://deep-link?url=/prefs/startPage", nil),
        Case("myapp://deep-link-archive?url=/prefs/startPage", nil),
        Case("myapp://", nil),
      ]),
    LinkCorpus(
      name: "social",
      prefixes: ["https://example.com", "myapp://"],
      patterns: [
        "profile": "/profile/:name",
        "post": "/profile/:name/post/:key",
        "tag": "/hashtag/:tag",
      ],
      cases: [
        Case(
          "https://example.com/profile/wren.example.net", "profile", ["name": ["wren.example.net"]]),
        Case(
          "https://example.com/profile/did:demo:q7x2m/post/3abc9", "post",
          ["name": ["did:demo:q7x2m"], "key": ["3abc9"]]),
        Case("myapp://profile/Wren/post/3AbC9", "post", ["name": ["Wren"], "key": ["3AbC9"]]),
        Case(
          "https://example.com/profile/wren/post/3abc9/", "post",
          ["name": ["wren"], "key": ["3abc9"]]),
        Case("https://example.com/hashtag/C%23", "tag", ["tag": ["C#"]]),
        Case("https://example.com/profile/wren#pinned", "profile", ["name": ["wren"]]),
      ]),
    LinkCorpus(
      name: "team chat",
      prefixes: ["https://chat.example.com"],
      patterns: [
        "review": "/playbooks/runs/:run/retrospective",
        "run": "/playbooks/runs/:run",
        "channel": "/:team/channels/:channel",
        "direct": "/:team/messages/@:user",
        "group": "/:team/messages/:id",
      ],
      cases: [
        Case(
          "https://chat.example.com/acme/channels/front-desk", "channel",
          ["team": ["acme"], "channel": ["front-desk"]]),
        Case(
          "https://chat.example.com/acme/messages/@wren-b", "direct",
          ["team": ["acme"], "user": ["wren-b"]]),
        Case(
          "https://chat.example.com/acme/messages/90f1c2d3e4", "group",
          ["team": ["acme"], "id": ["90f1c2d3e4"]]),
        Case("https://chat.example.com/playbooks/runs/r55k", "run", ["run": ["r55k"]]),
        Case(
          "https://chat.example.com/playbooks/runs/r55k/retrospective", "review", ["run": ["r55k"]]),
      ]),
    LinkCorpus(
      name: "suffix",
      prefixes: ["https://example.com"],
      patterns: [
        "thread": "/comments/:id.json"
      ],
      cases: [
        Case("https://example.com/comments/k9x2.json", "thread", ["id": ["k9x2"]]),
        Case(
          "https://example.com/comments/k9x2.json?limit=25&sort=new", "thread",
          ["id": ["k9x2"], "limit": ["25"], "sort": ["new"]]),
        Case("https://example.com/comments/k9x2-json", nil),
      ]),
    LinkCorpus(
      name: "escaping",
      prefixes: ["myapp://", "https://example.com"],
      patterns: [
        "page": "/page",
        "user": "/user/:id",
      ],
      cases: [
        Case("myapp://page?q=salt%26pepper", "page", ["q": ["salt&pepper"]]),
        Case("myapp://page?token=ab%252Fcd%252B", "page", ["token": ["ab%2Fcd%2B"]]),
        Case("myapp://page?label=save%2015%25", "page", ["label": ["save 15%"]]),
        Case("myapp://user/ann%2Flee", "user", ["id": ["ann/lee"]]),
        Case("myapp://user/ann%2Blee", "user", ["id": ["ann+lee"]]),
        Case("myapp://user/ann+lee", "user", ["id": ["ann+lee"]]),
        Case(
          "https://example.com/page?mail=ann%2Bshop%40example.net", "page",
          ["mail": ["ann+shop@example.net"]]),
        Case(
          "https://example.com/page?list=Picnic+%F0%9F%8D%8E+%2BSam", "page",
          ["list": ["Picnic 🍎 +Sam"]]),
        Case("myapp://page?tag=red&tag=blue&tag=red", "page", ["tag": ["red", "blue", "red"]]),
        Case(
          "myapp://page?tag=red&size=2&tag=blue", "page", ["tag": ["red", "blue"], "size": ["2"]]),
      ]),
    LinkCorpus(
      name: "root and case",
      prefixes: ["https://example.com", "myapp://"],
      patterns: [
        "home": "/",
        "details": "/details",
      ],
      cases: [
        Case("https://example.com", "home"),
        Case("https://example.com/", "home"),
        Case("https://example.com?tab=2", "home", ["tab": ["2"]]),
        Case("https://example.com#top", "home"),
        Case("HTTPS://EXAMPLE.COM/details", "details"),
        Case("MyApp://details", "details"),
        Case("https://example.com/DETAILS", nil),
      ]),
    LinkCorpus(
      name: "equivalent spellings",
      prefixes: ["https://example.com"],
      patterns: [
        "details": "/details",
        "user": "/user/:id",
      ],
      cases: [
        Case("https://example.com:443/details", "details"),
        Case("https://example.com:8443/details", nil),
        Case("https://example.com/%64etails", "details"),
        Case("https://example.com/user/ren%c3%a9", "user", ["id": ["rené"]]),
        Case("https://example.com/details#part?x=1", "details"),
      ]),
  ]
}
