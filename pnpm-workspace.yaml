packages:
  - extension
  - web
  - shared
  - supabase
  - e2e

allowBuilds:
  node: true

permissions:
  '@supabase/lite':
    skills: false
