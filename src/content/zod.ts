import * as z from 'zod';

// The page's content security policy forbids the code that zod would otherwise generate.
z.config({ jitless: true });

export { z };
