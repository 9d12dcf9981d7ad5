packages:
  - extension
  - web
  - shared
  - supabase
  - e2e

allowBuilds:
  deno: false
  node: true

permissions:
  '@supabase/lite':
    skills: false
