import path from 'node:path';

/** A small schema and a function, so that the runtime's tests do not depend on the product's. */
export const FIXTURE = {
  migrationsDir: path.join(import.meta.dirname, 'migrations'),
  functionsDir: path.join(import.meta.dirname, 'functions'),
};
